#include "engine/base/contract.h"

#include <fmt/core.h>

#include <atomic>
#include <string_view>
#include <utility>

namespace orb {

namespace {

std::atomic<const ContractListener*> contractListener = nullptr;

} // namespace

void breakContract(const char* condition, const char* file, int line) {
    // The listener is taken out while it runs, since it may break a contract itself.
    if (const ContractListener* listener = contractListener.exchange(nullptr)) {
        listener->callback_();
        contractListener = listener;
    }
    const std::string_view path = file;
    throw BrokenContract(
        fmt::format("{}:{} expects {}", path.substr(path.find_last_of("/\\") + 1), line, condition));
}

ContractListener::ContractListener(std::function<void()> callback) : callback_(std::move(callback)) {
    contractListener = this;
}

ContractListener::~ContractListener() {
    const ContractListener* self = this;
    contractListener.compare_exchange_strong(self, nullptr);
}

} // namespace orb
