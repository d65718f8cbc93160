// A table is taken as rows of 16-bit cells. It is stored column by column, each cell as its step
// from the one above, and all the low bytes before all the high ones. 0xFFFF, which utf8proc uses
// for "none", stands for itself.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint16_t __attribute__((may_alias)) Cell;
enum { noValue = 0xFFFF };

static void unpack(const uint8_t* packed, void* table, size_t cells, size_t columns) {
    for (size_t column = 0; column < columns; ++column) {
        unsigned above = 0;
        for (size_t at = column; at < cells; at += columns, ++packed) {
            const unsigned step = packed[0] | packed[cells] << 8;
            if (step != noValue)
                above = (above + step) % noValue;
            ((Cell*)table)[at] = step == noValue ? noValue : above;
        }
    }
}
