// Replaces the program's operator new, so that a large block asks for large pages. Faulting in a
// tree's buffers 4 KB at a time takes as long as parsing them.
#include <cstdint>
#include <cstdlib>
#include <new>

#include <sys/mman.h>

#if defined(MADV_HUGEPAGE) && !defined(__SANITIZE_ADDRESS__)

void* operator new(std::size_t size) {
    constexpr std::size_t pageBytes = std::size_t{2} << 20;
    void* block = nullptr;
    if (size < pageBytes / 2 || size > SIZE_MAX / 2) {
        block = std::malloc(size == 0 ? 1 : size);
    } else {
        size = (size + pageBytes - 1) / pageBytes * pageBytes;
        block = std::aligned_alloc(pageBytes, size);
        if (block != nullptr)
            ::madvise(block, size, MADV_HUGEPAGE);
    }
    if (block == nullptr)
        throw std::bad_alloc();
    return block;
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}

#endif
