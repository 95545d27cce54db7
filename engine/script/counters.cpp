#include "engine/script/counters.h"

#include "engine/model/values/value_text.h"

namespace orb::script {

double Counters::valueOf(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? 0 : found->second;
}

void Counters::set(const std::string& name, double value) {
    values_[name] = value;
    isInUse_ = isStale_ = true;
}

void Counters::admit(const Element& element) {
    if (!isInUse_ && !(allOfType<Behaviour>(element.attachments).empty() &&
                       allOfType<Wire>(element.attachments).empty())) {
        isInUse_ = isStale_ = true;
    }
    const auto* sprite = std::get_if<Sprite>(&element.data);
    if (sprite == nullptr) {
        return;
    }
    if (const auto known = labels_.find(element.id);
        known != labels_.end() && known->second.shown == sprite->text) {
        isStale_ = true;
    } else if (sprite->text.find('{') != std::string::npos) {
        labels_[element.id] = {sprite->text, sprite->text};
        isStale_ = true;
    } else if (known != labels_.end()) {
        labels_.erase(known);
    }
}

void Counters::show(Stage& stage) {
    if (!isInUse_ || !std::exchange(isStale_, false)) {
        return;
    }
    std::erase_if(labels_, [&](const auto& label) {
        return !stage.structure().contains(label.first) && !stage.isAway(label.first);
    });
    for (auto& [id, label] : labels_) {
        const Element* element = stage.structure().find(id);
        if (std::string text = filledIn(label.pattern); element != nullptr && text != label.shown) {
            Element changed = *element;
            changed.as<Sprite>().text = label.shown = std::move(text);
            stage.put(std::move(changed));
        }
    }
}

void Counters::enterWorld(bool restarts) {
    restarts ? values_ = valuesAtStart_ : valuesAtStart_ = values_;
    labels_.clear();
}

std::string Counters::filledIn(std::string_view pattern) const {
    const auto isNameLetter = [](unsigned char c) {
        return c >= 0x80 || c == '_' || c == '-' || (c >= '0' && c <= '9') ||
               ((c | 0x20U) >= 'a' && (c | 0x20U) <= 'z');
    };
    std::string text;
    for (std::size_t close = 0; (close = pattern.find('}')) != std::string_view::npos;
         pattern.remove_prefix(close + 1)) {
        const std::size_t open = pattern.rfind('{', close);
        const std::string name(open == std::string_view::npos ? ""
                                                              : pattern.substr(open + 1, close - open - 1));
        if (values_.contains(name) || (!name.empty() && std::ranges::all_of(name, isNameLetter))) {
            text.append(pattern.substr(0, open)).append(formatNumber(std::round(valueOf(name) * 100) / 100));
        } else {
            text += pattern.substr(0, close + 1);
        }
    }
    return text.append(pattern);
}

} // namespace orb::script
