// Prints a replacement for utf8proc_data.c, with only the properties that folding text reads. Fails
// unless every table unpacks to the very same bytes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "packing.h"
#include "utf8proc.h"
#include "utf8proc_data.c"

static void pack(const Cell* table, uint8_t* packed, size_t cells, size_t columns) {
    for (size_t column = 0; column < columns; ++column) {
        unsigned above = 0;
        for (size_t at = column; at < cells; at += columns, ++packed) {
            unsigned step = noValue;
            if (table[at] != noValue) {
                step = (table[at] + noValue - above) % noValue;
                above = table[at];
            }
            packed[0] = step & 0xFF;
            packed[cells] = step >> 8;
        }
    }
}

static void print(const char* name, const char* type, const void* table, size_t bytes, size_t row) {
    const size_t cells = bytes / sizeof(Cell), columns = row / sizeof(Cell);
    uint8_t *packed = malloc(bytes), *unpacked = malloc(bytes);
    pack(table, packed, cells, columns);
    unpack(packed, unpacked, cells, columns);
    if (memcmp(table, unpacked, bytes) != 0)
        abort();

    printf("static const %s* %s(void) {\n  static const uint8_t packed[] = {", type, name);
    for (size_t at = 0; at < bytes; ++at)
        printf(at % 1000 ? "%d," : "\n%d,", packed[at]);
    printf("};\n  static %s table[%zu];\n  static int ready;\n", type, bytes / row);
    printf("  if (!ready) unpack(packed, table, %zu, %zu);\n", cells, columns);
    printf("  ready = 1;\n  return table;\n}\n#define %s %s()\n", name, name);
    free(packed);
    free(unpacked);
}

// What utf8proc_map reads to fold case, normalise and strip marks. Its other options need more.
static void copyForFolding(utf8proc_property_t* to, const utf8proc_property_t* from) {
    const int isMark =
        from->category >= UTF8PROC_CATEGORY_MN && from->category <= UTF8PROC_CATEGORY_ME;
    memset(to, 0, sizeof *to);
    to->category = isMark ? UTF8PROC_CATEGORY_MN : UTF8PROC_CATEGORY_CN;
    to->combining_class = from->combining_class;
    to->decomp_type = from->decomp_type != 0;
    to->decomp_seqindex = from->decomp_seqindex;
    to->casefold_seqindex = from->casefold_seqindex;
    to->comb_index = from->comb_index;
    to->comp_exclusion = from->comp_exclusion;
}

#define COUNT(table) (sizeof table / sizeof *table)

// Characters that differed only in what was left out now share a row. The first row stays first.
static void printProperties(void) {
    static utf8proc_property_t rows[COUNT(utf8proc_properties)];
    static utf8proc_uint16_t rowOf[COUNT(utf8proc_properties)];
    size_t count = 0;
    for (size_t old = 0; old < COUNT(rowOf); ++old) {
        copyForFolding(&rows[count], &utf8proc_properties[old]);
        while (memcmp(&rows[rowOf[old]], &rows[count], sizeof *rows) != 0)
            ++rowOf[old];
        count += rowOf[old] == count;
    }
    print("utf8proc_properties", "utf8proc_property_t", rows, count * sizeof *rows, sizeof *rows);

    static utf8proc_uint16_t stage2[COUNT(utf8proc_stage2table)];
    for (size_t at = 0; at < COUNT(stage2); ++at)
        stage2[at] = rowOf[utf8proc_stage2table[at]];
    print("utf8proc_stage2table", "utf8proc_uint16_t", stage2, sizeof stage2, sizeof *stage2);
}

#define PRINT(type, table) print(#table, #type, table, sizeof table, sizeof(type))

int main(void) {
    puts("#include \"packing.h\"");
    PRINT(utf8proc_uint16_t, utf8proc_sequences);
    PRINT(utf8proc_uint16_t, utf8proc_stage1table);
    printProperties();
    PRINT(utf8proc_uint16_t, utf8proc_combinations);
}
