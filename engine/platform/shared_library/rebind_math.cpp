#include "engine/platform/rebind_math.h"

#include <box2d/b2_settings.h>
#include <dlfcn.h>
#include <link.h>
#include <lua.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <map>
#include <mutex>
#include <span>
#include <string_view>

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives addresses as numbers.
namespace orb {

namespace {

template <class Function>
void* addressOf(Function* function) {
    return reinterpret_cast<void*>(function);
}

/// Null unless it is one that Box2D or Lua calls. The library exports none of them, so these are its own.
void* ownFunctionNamed(std::string_view name) {
    using OfOne = double(double) noexcept;
    using OfTwo = double(double, double) noexcept;
    static const std::map<std::string_view, void*> functions{
        {"acos", addressOf<OfOne>(::acos)},   {"asin", addressOf<OfOne>(::asin)},
        {"atan2", addressOf<OfTwo>(::atan2)}, {"atan2f", addressOf(::atan2f)},
        {"cos", addressOf<OfOne>(::cos)},     {"cosf", addressOf(::cosf)},
        {"cosh", addressOf<OfOne>(::cosh)},   {"exp", addressOf<OfOne>(::exp)},
        {"expf", addressOf(::expf)},          {"log", addressOf<OfOne>(::log)},
        {"log10", addressOf<OfOne>(::log10)}, {"log2", addressOf<OfOne>(::log2)},
        {"pow", addressOf<OfTwo>(::pow)},     {"sin", addressOf<OfOne>(::sin)},
        {"sincosf", addressOf(::sincosf)},    {"sinf", addressOf(::sinf)},
        {"sinh", addressOf<OfOne>(::sinh)},   {"tan", addressOf<OfOne>(::tan)},
        {"tanh", addressOf<OfOne>(::tanh)}};
    const auto found = functions.find(name);
    return found == functions.end() ? nullptr : found->second;
}

/// Rewrites the table through which a shared library calls others. `member` is any address within it.
void rebindLibraryOf(const void* member) {
    Dl_info info{};
    link_map* library = nullptr;
    // The program itself has no name, and stays as it is.
    if (::dladdr1(member, &info, reinterpret_cast<void**>(&library), RTLD_DL_LINKMAP) == 0 ||
        library->l_name[0] == '\0') {
        return;
    }
    std::map<Elf64_Sxword, Elf64_Xword> dynamic;
    for (const Elf64_Dyn* entry = library->l_ld; entry->d_tag != DT_NULL; ++entry) {
        dynamic[entry->d_tag] = entry->d_un.d_val;
    }
    const auto* symbols = reinterpret_cast<const Elf64_Sym*>(dynamic[DT_SYMTAB]);
    const auto* names = reinterpret_cast<const char*>(dynamic[DT_STRTAB]);
    const bool isReadOnly = (dynamic[DT_FLAGS] & DF_BIND_NOW) != 0;
    const auto pageSize = static_cast<std::uintptr_t>(::sysconf(_SC_PAGESIZE));
    for (const Elf64_Rela& call : std::span(reinterpret_cast<const Elf64_Rela*>(dynamic[DT_JMPREL]),
                                            dynamic[DT_PLTRELSZ] / sizeof(Elf64_Rela))) {
        void* own = ownFunctionNamed(names + symbols[ELF64_R_SYM(call.r_info)].st_name);
        const std::uintptr_t slot = library->l_addr + call.r_offset;
        void* page = reinterpret_cast<void*>(slot - slot % pageSize);
        if (own != nullptr && ::mprotect(page, pageSize, PROT_READ | PROT_WRITE) == 0) {
            *reinterpret_cast<void**>(slot) = own;
            ::mprotect(page, pageSize, isReadOnly ? PROT_READ : PROT_READ | PROT_WRITE);
        }
    }
}

} // namespace

void rebindMath() {
    static std::once_flag once;
    std::call_once(once, [] {
        rebindLibraryOf(addressOf(b2Alloc_Default));
        rebindLibraryOf(addressOf(lua_setwarnf));
    });
}

} // namespace orb

// NOLINTEND(performance-no-int-to-ptr)
