#include "engine/xml/area_index.h"

#include "engine/xml/escape.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <charconv>

namespace orb {

namespace {

/// The lengths of the runs of IDs that are free and taken in turn, from 0.
std::string runsOf(const std::vector<bool>& ids) {
    std::string text;
    for (auto start = ids.begin(); start != ids.end();) {
        const auto first = std::find(start, ids.end(), true);
        const auto last = std::find(first, ids.end(), false);
        fmt::format_to(std::back_inserter(text), "{}{} {}", text.empty() ? "" : " ", first - start,
                       last - first);
        start = last;
    }
    return text;
}

/// Calls `take` with each group of whole numbers. Returns false if the text holds anything else, or if `take`
/// returns false.
template <std::size_t size, class Take>
bool forEachGroup(std::string_view text, const Take& take) {
    std::array<std::int64_t, size> group{};
    std::size_t filled = 0;
    for (std::size_t at = text.find_first_not_of(", "); at != std::string_view::npos;
         at = text.find_first_not_of(", ", at)) {
        const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), group[filled]);
        filled = (filled + 1) % size;
        if (error != std::errc() || (filled == 0 && !take(group))) {
            return false;
        }
        at = static_cast<std::size_t>(end - text.data());
    }
    return filled == 0;
}

} // namespace

std::string writeAreaIndex(const AreaIndex& index) {
    std::string files;
    for (const auto& [key, extent] : index.files) {
        fmt::format_to(std::back_inserter(files), "{}{} {} {} {} {} {} {}", files.empty() ? "" : ", ",
                       toInt(key.space), key.cell.x, key.cell.y, std::llround(extent.left),
                       std::llround(extent.top), std::llround(extent.right), std::llround(extent.bottom));
    }
    std::string xml = "<AreaIndex";
    appendAttribute(xml, "Folder", index.folder);
    appendAttribute(xml, "Files", files);
    appendAttribute(xml, "IDs", runsOf(index.ids));
    return xml + "/>";
}

Result<AreaIndex> readAreaIndex(const pugi::xml_node& node) {
    AreaIndex index{node.attribute("Folder").value()};
    const auto isCell = [](std::int64_t place) {
        return place > -limits::cell - 1 && place < limits::cell + 1;
    };
    const auto takeFile = [&](const std::array<std::int64_t, 7>& numbers) {
        const auto [space, x, y, left, top, right, bottom] = numbers;
        const AreaKey key{static_cast<Id>(space), {static_cast<int>(x), static_cast<int>(y)}};
        const bool isInOrder = index.files.empty() || index.files.back().key < key;
        index.files.push_back({key,
                               {static_cast<double>(left), static_cast<double>(top),
                                static_cast<double>(right), static_cast<double>(bottom)}});
        return isInOrder && !index.files.back().extent.isNone() && std::in_range<int>(space) && isCell(x) &&
               isCell(y);
    };
    const auto takeRun = [&](const std::array<std::int64_t, 2>& lengths) {
        for (const bool isTaken : {false, true}) {
            const std::int64_t length = lengths[isTaken ? 1 : 0];
            if (length < 0 || length > idRangeOf(allKinds.back()).last + 1 - std::ssize(index.ids)) {
                return false;
            }
            index.ids.insert(index.ids.end(), static_cast<std::size_t>(length), isTaken);
        }
        return true;
    };
    if (!forEachGroup<7>(node.attribute("Files").value(), takeFile) ||
        !forEachGroup<2>(node.attribute("IDs").value(), takeRun)) {
        return failure("the index of Areas is damaged: export the world again");
    }
    return index;
}

} // namespace orb
