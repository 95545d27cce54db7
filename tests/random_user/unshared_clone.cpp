// QProcess starts a child that shares our memory until it runs its program, and ThreadSanitizer stops with an
// error of its own at that. Here the child gets a copy instead, as from `fork`.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <sched.h>

#include <cstdarg>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                               nullptr);
}

#endif
#endif
