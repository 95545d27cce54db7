#include "engine/import/rube/node.h"

#include "engine/import/common/builder.h"
#include "engine/model/values/text.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <charconv>

namespace orb::importing {

namespace {

Vec2 inPixels(Vec2 metres) {
    return {metres.x * pixelsInAMetre, -metres.y * pixelsInAMetre};
}

} // namespace

Node Node::operator[](const char* key) const {
    if (value_ != nullptr && !value_->is_object()) {
        refuseAs("an object");
    }
    const bool isThere = value_ != nullptr && value_->contains(key) && !value_->at(key).is_null();
    return {isThere ? &value_->at(key) : nullptr, path_.empty() ? key : path_ + '.' + key};
}

std::vector<Node> Node::items() const {
    if (value_ != nullptr && !value_->is_array()) {
        refuseAs("a list");
    }
    std::vector<Node> all;
    for (std::size_t i = 0; value_ != nullptr && i < value_->size(); ++i) {
        all.emplace_back(&(*value_)[i], fmt::format("{}[{}]", path_, i));
    }
    return all;
}

std::string Node::title() const {
    const std::string name = (*this)["name"].text();
    return name.empty() ? path_ : path_ + ' ' + inQuotes(writable(name));
}

double Node::number(double absent) const {
    constexpr double largest = 1e39;
    if (value_ == nullptr) {
        return absent;
    }
    double number = value_->is_number() ? value_->get<double>() : infinity;
    if (const auto* digits = value_->get_ptr<const std::string*>();
        digits != nullptr && digits->size() == 8) {
        std::uint32_t bits = 0;
        const char* end = digits->data() + digits->size();
        number =
            std::from_chars(digits->data(), end, bits, 16).ptr == end ? std::bit_cast<float>(bits) : infinity;
    }
    if (!(std::abs(number) < largest)) {
        refuseAs("a finite number");
    }
    // The shortest decimal that is the same float, so that 0.2 does not come out as 0.20000000298.
    std::array<char, 32> shortest{};
    const char* end =
        std::to_chars(shortest.begin(), shortest.end(), static_cast<float>(std::clamp(number, -3e38, 3e38)))
            .ptr;
    std::from_chars(shortest.data(), end, number);
    return number;
}

std::int64_t Node::integer(std::int64_t absent) const {
    if (value_ != nullptr && (!value_->is_number() || std::abs(value_->get<double>()) > 1e15)) {
        refuseAs("a whole number");
    }
    return value_ == nullptr ? absent : static_cast<std::int64_t>(value_->get<double>());
}

bool Node::flag(bool absent) const {
    return value_ == nullptr ? absent : value_->is_boolean() ? value_->get<bool>() : integer() != 0;
}

std::string Node::text() const {
    if (value_ != nullptr && !value_->is_string()) {
        refuseAs("text");
    }
    return value_ == nullptr ? "" : value_->get<std::string>();
}

Vec2 Node::vector() const {
    return value_ == nullptr || *value_ == 0 ? Vec2{} : Vec2{(*this)["x"].number(), (*this)["y"].number()};
}

Color Node::color() const {
    const std::vector<Node> parts = items();
    const auto part = [&](std::size_t index) {
        return index < parts.size() ? neat(std::clamp(parts[index].number() / 255, 0.0, 1.0)) : 1;
    };
    return {part(0), part(1), part(2), part(3)};
}

Vec2 Node::point() const {
    return inPixels(vector());
}

Points Node::points() const {
    const std::vector<Node> xs = (*this)["x"].items();
    const std::vector<Node> ys = (*this)["y"].items();
    if (xs.size() != ys.size()) {
        refuseAs("two lists of one length");
    }
    Points all(xs.size());
    std::ranges::transform(xs, ys, all.begin(),
                           [](const Node& x, const Node& y) { return inPixels({x.number(), y.number()}); });
    return all;
}

void Node::refuseAs(std::string_view wanted) const {
    refuse("{}: this should be {}", path_, wanted);
}

} // namespace orb::importing
