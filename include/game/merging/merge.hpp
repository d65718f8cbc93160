// Merging and differences, under the path that docs/library.md gives.
#pragma once

#include "editing/merging/merge.hpp" // IWYU pragma: export
