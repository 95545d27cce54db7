// Most changes of bytes only break the syntax. These keep it, and so reach the checks and the physics.
#include "engine/model/values/value_text.h"
#include "engine/model/world/world.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace orb {

namespace {

constexpr std::array numbers{"0",        "1",         "-1",      "2",          "0.5",
                             "180",      "1e-7",      "1e-30",   "1e-320",     "9999999",
                             "-9999999", "1e18",      "3e38",    "1e300",      "-1e300",
                             "Infinity", "-Infinity", "1000001", "2147483647", "-2147483648"};

void replaceNumber(std::string& text, std::minstd_rand& random) {
    const std::size_t start = text.find_first_of("0123456789", random() % text.size());
    if (start != std::string::npos) {
        const std::size_t first = text.find_last_not_of("0123456789.e-", start) + 1;
        const std::size_t end = text.find_first_not_of("0123456789.e-", start);
        text.replace(first, end - first, numbers.at(random() % numbers.size()));
    }
}

/// Copies what lies from an `opener` up to the next, such as a line, to before another.
void repeatPiece(std::string& text, char opener, std::minstd_rand& random) {
    const std::size_t start = text.find(opener, random() % text.size());
    const std::size_t place = text.find(opener, random() % text.size());
    if (start != std::string::npos && place != std::string::npos) {
        text.insert(place, text.substr(start, text.find(opener, start + 1) - start));
    }
}

/// Each property, with the tag that it belongs to.
std::vector<std::pair<std::string_view, const PropertyInfo*>> allProperties() {
    std::vector<std::pair<std::string_view, const PropertyInfo*>> all;
    const auto add = [&](std::string_view tag, const auto& record) {
        for (const PropertyInfo& property : tableOf(record)) {
            all.emplace_back(tag, &property);
        }
    };
    for (const Element& element : elementPrototypes()) {
        add(nameOf(element.kind()), element);
    }
    add("World", WorldSettings());
    add("Layer", Layer());
    add("Physics", PhysicsBlock());
    add(Material::tag, Material());
    add(Pair::tag, Pair());
    add(Constraint::tag, Constraint());
    add(Fracture::tag, Fracture());
    add(Instance::tag, Instance());
    return all;
}

void addAttribute(std::string& text, std::minstd_rand& random) {
    static const auto all = allProperties();
    const auto [tag, property] = all[random() % all.size()];
    std::string value(property->choices.empty() ? numbers.at(random() % numbers.size())
                                                : property->choices[random() % property->choices.size()]);
    for (std::size_t i = 1; i < numberCount(property->kind); ++i) {
        value.append(" ").append(numbers.at(random() % numbers.size()));
    }
    const std::string opening = fmt::format("<{} ", tag);
    if (const std::size_t at = text.find(opening, random() % text.size()); at != std::string::npos) {
        text.insert(at + opening.size(), fmt::format("{}=\"{}\" ", property->name, value));
    }
}

void mutate(std::string& text, std::minstd_rand& random) {
    const auto choice = random() % 6;
    if (choice < 2) {
        repeatPiece(text, choice == 0 ? '\n' : '<', random);
    } else if (choice < 4 && text.find("<World") != std::string::npos) {
        addAttribute(text, random);
    } else {
        replaceNumber(text, random);
    }
}

} // namespace

} // namespace orb

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    if (size == 0 || random() % 3 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::string text(data, data + size);
    orb::mutate(text, random);
    text.resize(std::min(text.size(), most));
    std::ranges::copy(text, data);
    return text.size();
}
