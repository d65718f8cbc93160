// Prints a replacement for utf8proc_data.c. Fails unless every table unpacks to the very same bytes.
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

#define PRINT(type, table) print(#table, #type, table, sizeof table, sizeof(type))

int main(void) {
    puts("#include \"packing.h\"");
    PRINT(utf8proc_uint16_t, utf8proc_sequences);
    PRINT(utf8proc_uint16_t, utf8proc_stage1table);
    PRINT(utf8proc_uint16_t, utf8proc_stage2table);
    PRINT(utf8proc_property_t, utf8proc_properties);
    PRINT(utf8proc_uint16_t, utf8proc_combinations);
}
