// Linking this file replaces malloc with mimalloc. Large levels are many small objects, and mimalloc's huge
// pages spare most of their page faults.
#include <mimalloc.h>

#include <new>

namespace {

[[gnu::constructor]] void useHugePages() {
    mi_option_enable(mi_option_large_os_pages);
}

} // namespace

// Debian builds mimalloc as C, so its own operator new aborts where it should throw.
void* operator new(std::size_t size) {
    void* block = mi_malloc(size);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    return block;
}

void operator delete(void* block) noexcept {
    mi_free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    mi_free(block);
}
