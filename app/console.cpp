#include "app/console.h"

#include "engine/check/check.h"
#include "engine/offscreen/shader_checker.h"
#include "engine/platform/process.h"
#include "engine/project/area_files.h"
#include "engine/project/shared_layers.h"
#include "engine/runtime/runtime.h"
#include "engine/runtime/simulate.h"

#include <QBuffer>
#include <QImage>

#include <chrono>
#include <iostream>

namespace orb {
namespace {

Reading readStandardInput(const Assets& assets) {
    std::string bytes;
    std::vector<char> chunk(1 << 16);
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stdin)) {
        if (bytes.append(chunk.data(), count).size() > largestFile) {
            return {.problems = {{.message = fmt::format("the input is larger than the limit of {} MB",
                                                         largestFile >> 20U)}}};
        }
    }
    return readWorldIn(assets, bytes);
}

} // namespace

NamedWorld readNamed(const std::string& name, Areas areas) {
    NamedWorld named{{}, name, {rootFolderOf(name), builtInFolder()}};
    Reading& reading = named;
    reading = name == "-"                   ? readStandardInput(named.assets)
              : name.ends_with(layerSuffix) ? loadLayerFile(name, named.assets)
                                            : loadWorldToPlay(name);
    if (areas == Areas::Read) {
        readAllAreas(reading, named.assets.root);
    }

    return named;
}

NamedWorld readAndCheck(const std::string& name, Areas areas) {
    const tl::expected<fs::path, Problem> file = startWorldOf(name);
    if (!file) {
        return {{.problems = {file.error()}}, (projectFolderOf(name) / projectFileName).string(), {}};
    }
    NamedWorld named = readNamed(file->string(), areas);
    if (named.world && named.areaIndex) {
        return named; // A cut world was checked at export, and much that it names is in its Areas.
    }
    if (named.world) {
        named.problems = checkWorld(*named.world, named.assets);
        std::ranges::move(ShaderChecker().check(*named.world, named.assets),
                          std::back_inserter(named.problems));
    } else if (named.salvage) {
        // Check what could be read, so that the user sees all the problems at once.
        std::ranges::move(checkSalvage(*named.salvage, named.assets, named.problems),
                          std::back_inserter(named.problems));
    }
    std::ranges::stable_sort(named.problems, {},
                             [](const Problem& problem) { return std::tie(problem.file, problem.line); });
    return named;
}

void printProblems(const NamedWorld& named) {
    std::string text;
    for (const Problem& problem : named.problems) {
        text += describe(problem, named.name) + '\n';
    }
    std::cerr << text;
}

ExitStatus fail(std::string_view subject, std::string_view reason) {
    std::cerr << describe({.message = std::string(reason)}, subject) << '\n';
    return Failed;
}

ExitStatus deliver(const std::string& output, std::string_view bytes, Replacing replacing) {
    if (output.empty() || output == "-") {
        if (std::cout << bytes << std::flush) {
            return Done;
        }
        return errno == EPIPE ? Failed : fail("orbsmith", "cannot write to standard output");
    }
    std::cout.flush(); // The output may be /dev/stdout.
    const Result<> written = writeFile(output, bytes, replacing);
    return written ? Done : fail(output, written.error());
}

void ProgressLine::show(std::string_view doing, double done) {
    static const bool isTerminal = isStandardErrorATerminal();
    if (isTerminal && Clock::now() >= next_) {
        std::cerr << fmt::format("\r\033[K{}: {:.0f}%", doing, 100 * done);
        next_ = Clock::now() + std::chrono::milliseconds(200);
        isShown_ = true;
    }
}

void ProgressLine::clear() {
    std::cerr << (std::exchange(isShown_, false) ? "\r\033[K" : "");
}

ExitStatus deliverPicture(const std::string& output, const QImage& picture, bool isOpaque) {
    constexpr int lightCompression = 80; // A third of the time, for a fifth more bytes.
    QBuffer buffer;
    picture.convertToFormat(isOpaque ? QImage::Format_RGB888 : QImage::Format_RGBA8888)
        .save(&buffer, "PNG", lightCompression);
    const QByteArray& png = buffer.data();
    return png.isEmpty() ? fail(output, "there is no memory to encode the picture")
                         : deliver(output, {png.constData(), static_cast<std::size_t>(png.size())});
}

bool playShowingProgress(Runtime& runtime, double seconds) {
    ProgressLine line;
    const bool isSound = playFor(runtime, seconds, [&](double done) { line.show("Simulating", done); });
    line.clear();
    return isSound;
}

} // namespace orb
