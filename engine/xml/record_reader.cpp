#include "engine/xml/record_reader.h"

#include "engine/model/elements/attachment.h"
#include "engine/xml/foreign.h"

namespace orb {

int RecordReader::typeOf(pugi::xml_node node, std::span<const std::string_view> choices) {
    const pugi::xml_attribute type =
        node.find_attribute([](pugi::xml_attribute a) { return equalsIgnoringCase(a.name(), "Type"); });
    const auto found = std::ranges::find_if(
        choices, [&](std::string_view choice) { return equalsIgnoringCase(choice, trimmed(type.value())); });
    return found == choices.end() ? 0 : static_cast<int>(found - choices.begin());
}

void RecordReader::readChildren(pugi::xml_node parent, Markup& markup, const ChildReader& readChild) {
    constexpr std::size_t mostErrors = 10'000;
    if (!parent.first_child()) {
        return;
    }
    std::vector<std::string> comments;
    std::vector<std::size_t> counts(tags_.size());
    for (const pugi::xml_node child : parent.children()) {
        const bool isElement = child.type() == pugi::node_element;
        if (isElement && problems_.size() >= mostErrors) {
            giveUp(lineOf(child), "there are too many errors to read on from here");
        }
        if (hasGivenUp_) {
            return;
        }
        const auto tag = !isElement ? tags_.end() : std::ranges::find_if(tags_, [&](std::string_view known) {
            return equalsIgnoringCase(known, child.name());
        });
        if (tag == tags_.end() || !isMeantHere(*tag)) {
            keepForeign(child, markup, comments);
            continue;
        }
        const std::string_view parentTag = path_.back().first;
        path_.emplace_back(*tag, ++counts[tag - tags_.begin()]);
        if (depth() > limits::nesting && *tag != "Property" && *tag != "Event" && !isAttachmentTag(*tag)) {
            error(lineOf(child), fmt::format("nesting is deeper than the limit of {}", limits::nesting));
        } else if (!readChild || !readChild(child, *tag, comments)) {
            error(lineOf(child), fmt::format("a {} cannot hold a {} here", parentTag, *tag));
        }
        comments.clear();
        path_.pop_back();
    }
    markup.commentsAtEnd = std::move(comments);
}

void RecordReader::error(int line, std::string message, std::string_view attribute) {
    constexpr std::size_t mostSteps = 12;
    std::string path;
    for (std::size_t i = 0; i < path_.size(); ++i) {
        if (i < mostSteps || i + 1 == path_.size()) {
            path += (i == 0          ? ""
                     : i > mostSteps ? "//"
                                     : "/") +
                    (i == 0 ? std::string(path_[i].first) : pathStep(path_[i].first, path_[i].second));
        }
    }
    path += attribute.empty() ? "" : fmt::format("/@{}", attribute);
    problems_.push_back({Severity::Error, line, std::move(path), std::move(message)});
}

void RecordReader::giveUp(int line, std::string message) {
    if (!std::exchange(hasGivenUp_, true)) {
        error(line, std::move(message));
    }
}

bool RecordReader::isMeantHere(std::string_view tag) const {
    const std::string_view parent = path_.back().first;
    if (isAttachmentTag(tag)) {
        return kindNamed(parent) || parent == "Member" || parent == "Prefab";
    }
    return tag != "Row" || parent == "TileMap";
}

void RecordReader::keepForeign(pugi::xml_node node, Markup& markup, std::vector<std::string>& comments,
                               std::string complaint) {
    if (node.type() == pugi::node_pcdata && trimmed(node.value()).empty()) {
        return;
    }
    if (std::string comment = commentText(node); !comment.empty()) {
        comments.push_back(std::move(comment));
        return;
    }
    std::optional<std::vector<std::string>> lines = foreignLines(node);
    if (!lines) {
        error(lineOf(node),
              fmt::format("nesting in {} is deeper than the limit of {}", node.name(), limits::nesting));
        return;
    }
    markup.nodes.push_back(
        {node.name(), lineOf(node), std::exchange(comments, {}), std::move(*lines), std::move(complaint)});
}

} // namespace orb
