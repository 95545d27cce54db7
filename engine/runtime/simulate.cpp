#include "engine/runtime/simulate.h"

#include "engine/xml/world_writer.h"

#include <xxhash.h>

#include <cstdio>

namespace orb {

bool printMessages(Runtime& runtime) {
    bool isSound = true;
    for (const Message& message : runtime.takeMessages()) {
        const std::string line = describe(message) + '\n';
        std::FILE* stream = message.isError ? stderr : stdout;
        std::fwrite(line.data(), 1, line.size(), stream);
        isSound = isSound && !message.isError;
    }
    std::fflush(stdout);
    return isSound;
}

bool playFor(Runtime& runtime, double seconds, const std::function<void(double)>& afterStep) {
    bool isSound = printMessages(runtime);
    while (isSound && !runtime.hasReached(seconds) && !runtime.hasQuit()) {
        runtime.step();
        isSound = printMessages(runtime);
        if (afterStep) {
            afterStep(runtime.seconds() / seconds);
        }
    }
    return isSound;
}

std::string hashOf(const World& world) {
    const std::string bytes = writeWorld(world);
    return fmt::format("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

} // namespace orb
