#include "engine/import/aseprite/aseprite.h"

#include "engine/import/common/builder.h"
#include "engine/import/common/json.h"
#include "engine/model/values/limits.h"

#include <charconv>
#include <numeric>

namespace orb {
namespace {

using importing::memberOf;
using importing::refuse;
using Json = nlohmann::json;

constexpr std::size_t mostSheetFrames = 100'000;

struct SheetFrame {
    std::array<double, 4> region;
    std::array<double, 4> trim;
    double seconds;
    Vec2 wholeSize;
};

double texelsIn(const Json& object, const char* key, std::size_t frame) {
    const Json& number = memberOf(object, key);
    if (!number.is_number() || number < 0 || number > limits::textureSide) {
        refuse("frame {} needs a \"{}\" from 0 to {}", frame, key, limits::textureSide);
    }
    return number.get<double>();
}

SheetFrame sheetFrameOf(const Json& given, std::size_t number) {
    if (memberOf(given, "rotated") == true) {
        refuse("frame {} is rotated. Export the sheet without rotation", number);
    }
    const Json& box = memberOf(given, "frame");
    const Vec2 size{texelsIn(box, "w", number), texelsIn(box, "h", number)};
    const Json& source = memberOf(given, "sourceSize");
    const Json& kept = memberOf(given, "spriteSourceSize");
    const Vec2 whole =
        source.is_null() ? size : Vec2{texelsIn(source, "w", number), texelsIn(source, "h", number)};
    const Vec2 corner =
        kept.is_null() ? Vec2{} : Vec2{texelsIn(kept, "x", number), texelsIn(kept, "y", number)};
    if (std::min({size.x, size.y, whole.x, whole.y}) <= 0) {
        refuse("frame {} has no size", number);
    }
    const auto share = [](double part, double all) { return std::min(part / all, 1.0); };
    const Json& duration = memberOf(given, "duration");
    return {{texelsIn(box, "x", number), texelsIn(box, "y", number), size.x, size.y},
            {share(corner.x, whole.x), share(corner.y, whole.y), share(corner.x + size.x, whole.x),
             share(corner.y + size.y, whole.y)},
            std::clamp(duration.is_number() ? duration.get<double>() / 1000 : 0.1, 0.001, 1000.0),
            whole};
}

/// A tool that sorts keys puts "hero 10" before "hero 2". So names whose last numbers make one run go by
/// those numbers.
std::vector<std::string> inOrderOfNumbers(std::vector<std::string> names) {
    constexpr std::string_view digits = "0123456789";
    std::map<std::size_t, std::string> numbered;
    std::set<std::string> stems;
    for (const std::string& name : names) {
        const std::size_t start = name.find_last_not_of(digits, name.find_last_of(digits)) + 1;
        if (std::size_t number = 0;
            std::from_chars(name.data() + start, name.data() + name.size(), number).ec == std::errc()) {
            numbered[number] = name;
            stems.insert(name.substr(0, start));
        }
    }
    if (stems.size() == 1 && numbered.size() == names.size() &&
        numbered.rbegin()->first - numbered.begin()->first + 1 == names.size()) {
        std::ranges::copy(std::views::values(numbered), names.begin());
    }
    return names;
}

/// Otherwise a hash's frames count in the order of the file, which the parsed object has lost.
std::vector<std::string> frameNamesIn(const std::string& bytes) {
    std::vector<std::string> names;
    bool isInFrames = false;
    const auto note = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::key && depth == 1) {
            isInFrames = parsed == "frames";
        } else if (event == Json::parse_event_t::key && depth == 2 && isInFrames) {
            names.push_back(parsed.get<std::string>());
            return false;
        }
        return true;
    };
    std::ignore = Json::parse(bytes, note, false, true);
    return inOrderOfNumbers(std::move(names));
}

std::vector<SheetFrame> sheetFramesOf(const Json& given, const std::string& bytes) {
    if (!given.is_structured() || given.empty() || given.size() > mostSheetFrames) {
        refuse("it needs from 1 to {} \"frames\"", mostSheetFrames);
    }
    const std::vector<std::string> names =
        given.is_object() ? frameNamesIn(bytes) : std::vector<std::string>();
    std::vector<SheetFrame> frames(given.is_object() ? names.size() : given.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        frames[i] = sheetFrameOf(given.is_object() ? memberOf(given, names[i].c_str()) : given[i], i);
    }
    return frames;
}

std::vector<std::size_t> orderOfTag(const Json& tag, const std::string& name, std::size_t frameCount) {
    const Json& from = memberOf(tag, "from");
    const Json& to = memberOf(tag, "to");
    const auto isFrame = [&](const Json& number) {
        const double value = number.is_number() ? number.get<double>() : -1;
        return value >= 0 && value < static_cast<double>(frameCount) && value == std::floor(value);
    };
    if (!isFrame(from) || !isFrame(to) || from > to) {
        refuse(R"(the tag {} needs a "from" and a "to" among the {} frames)", inQuotes(name), frameCount);
    }
    std::vector<std::size_t> order(to.get<std::size_t>() - from.get<std::size_t>() + 1);
    std::iota(order.begin(), order.end(), from.get<std::size_t>());
    const Json& direction = memberOf(tag, "direction");
    if (direction == "reverse" || direction == "pingpong_reverse") {
        std::ranges::reverse(order);
    }
    if (direction == "pingpong" || direction == "pingpong_reverse") {
        for (std::size_t i = order.size() - 1; i > 1; --i) {
            order.push_back(order[i - 1]);
        }
    }
    return order;
}

Clip clipOfTag(const Json& tag, const std::vector<SheetFrame>& frames) {
    const Json& name = memberOf(tag, "name");
    Clip clip{.name =
                  importing::writable(name.is_string() ? std::string(trimmed(name.get<std::string>())) : "")};
    const Json& repeats = memberOf(tag, "repeat");
    clip.loops = repeats != "1" && repeats != 1;
    for (const std::size_t index : orderOfTag(tag, clip.name, frames.size())) {
        std::ranges::copy(frames[index].region, std::back_inserter(clip.regions));
        std::ranges::copy(frames[index].trim, std::back_inserter(clip.trims));
        clip.seconds.push_back(frames[index].seconds);
    }
    if (std::ranges::count(clip.seconds, clip.seconds.front()) == std::ssize(clip.seconds)) {
        clip.rate = 1 / std::exchange(clip.seconds, {}).front();
    }
    bool isTrimmed = false;
    for (std::size_t i = 0; i < clip.trims.size(); ++i) {
        isTrimmed = isTrimmed || clip.trims[i] != (i % 4 < 2 ? 0 : 1);
    }
    clip.trims.resize(isTrimmed ? clip.trims.size() : 0);
    return clip;
}

AsepriteSheet sheetOf(const std::string& bytes, const fs::path& folder) {
    const Json whole = importing::parseJson(bytes);
    const std::vector<SheetFrame> frames = sheetFramesOf(memberOf(whole, "frames"), bytes);
    const Json& image = memberOf(memberOf(whole, "meta"), "image");
    if (!image.is_string()) {
        refuse(R"(its "meta" names no "image")");
    }
    // Older versions write the whole path that the image had on the artist's machine.
    std::string path = image.get<std::string>();
    std::ranges::replace(path, '\\', '/');
    AsepriteSheet sheet{folder / (isFile(folder / path) ? fs::path(path) : fs::path(path).filename()),
                        frames.front().wholeSize};

    const Json& tags = memberOf(memberOf(whole, "meta"), "frameTags");
    const Json untagged = Json::array({{{"name", "idle"}, {"from", 0U}, {"to", frames.size() - 1}}});
    std::set<std::string> names;
    std::size_t frameCount = 0;
    for (const Json& tag : tags.is_array() && !tags.empty() ? tags : untagged) {
        Clip& clip = sheet.clips.emplace_back(clipOfTag(tag, frames));
        if (frameCount += clip.frameCount(); frameCount > mostSheetFrames) {
            refuse("its tags have over {} frames in all", mostSheetFrames);
        }
        while (clip.name.empty() || !names.insert(clip.name).second) {
            clip.name += std::to_string(sheet.clips.size());
        }
    }
    return sheet;
}

} // namespace

bool isAsepriteFile(const fs::path& file) {
    const std::string bytes =
        equalsIgnoringCase(file.extension().string(), ".json") ? readFile(file).value_or("") : "";
    const std::size_t firstKey = bytes.find('"');
    const auto startsWith = [&](std::string_view key) {
        return bytes.compare(firstKey, key.size(), key) == 0;
    };
    return firstKey != std::string::npos && (startsWith(R"("frames")") || startsWith(R"("meta")"));
}

Result<AsepriteSheet> readAseprite(const std::string& bytes, const fs::path& folder) {
    try {
        return sheetOf(bytes, folder);
    } catch (const importing::Refusal& refusal) {
        return tl::unexpected(std::string(refusal.what()));
    }
}

} // namespace orb
