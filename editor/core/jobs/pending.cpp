#include "editor/core/jobs/pending.h"

namespace orb {

Pending<bool> forEachInTurn(QObject& context, std::size_t count,
                            const std::function<Pending<bool>(std::size_t)>& step, std::size_t first) {
    for (std::size_t index = first; index < count; ++index) {
        const Pending<bool> goesOn = step(index);
        if (!goesOn.isReady()) {
            return goesOn.then(context, [=, &context](bool mayGoOn) {
                return mayGoOn ? forEachInTurn(context, count, step, index + 1) : Pending<bool>(false);
            });
        }
        if (!goesOn.value()) {
            return false;
        }
    }
    return true;
}

} // namespace orb
