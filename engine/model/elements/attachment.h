#pragma once

#include "engine/model/elements/behaviour.h"
#include "engine/model/elements/clip.h"
#include "engine/model/elements/emitter.h"
#include "engine/model/elements/sound.h"
#include "engine/model/elements/wire.h"

#include <ranges>
#include <variant>

namespace orb {

/// Something that an Element does, as a child tag of it in a file.
using Attachment = std::variant<Behaviour, Wire, Clip, Emitter, Sound>;
using Attachments = std::vector<Attachment>;

inline constexpr std::array attachmentTags{Behaviour::tag, Wire::tag, Clip::tag, Emitter::tag, Sound::tag};

inline bool isAttachmentTag(std::string_view tag) {
    return std::ranges::find(attachmentTags, tag) != attachmentTags.end();
}

inline std::string_view tagOf(const Attachment& attachment) {
    return attachmentTags[attachment.index()];
}

/// One with every default. `tag` must be among `attachmentTags`.
Attachment makeAttachment(std::string_view tag);

template <class AnyAttachment>
auto& markupOf(AnyAttachment& attachment) {
    return std::visit([](auto& typed) -> auto& { return typed.markup; }, attachment);
}

/// The attachments of one type, by reference.
template <class Type, class List>
auto allOfType(List& attachments) {
    return attachments |
           std::views::filter([](const Attachment& each) { return std::holds_alternative<Type>(each); }) |
           std::views::transform([](auto& each) -> auto& { return std::get<Type>(each); });
}

/// What tells it from the others on its Element, such as "Behaviour Mover" or "Wire 3".
std::string keyOf(const Attachment& attachment);

/// Returns null if none has that key.
template <class List>
auto* findAttachment(List& attachments, std::string_view key) {
    const auto found =
        std::ranges::find_if(attachments, [&](const auto& each) { return keyOf(each) == key; });
    return found == attachments.end() ? nullptr : &*found;
}

/// Attributes as text, which is how a prefab's overrides and a run's live changes carry them.
using Fields = std::vector<ForeignAttribute>;

/// Every attribute, defaults included, but for a Behaviour's parameters that have been given no value.
Fields fieldsOf(const Attachment& attachment);

/// The text "unset" takes the value away, where that can be done.
Result<> setField(Attachment& attachment, std::string_view name, std::string_view text);

/// What `setField` needs to turn `before` into `after`.
Fields fieldsBetween(const Attachment& before, const Attachment& after);

void mapReferences(Attachment& attachment, const std::function<Id(Id)>& mapping);
/// A Wire whose target maps to none is removed, since it would otherwise act on its own Element.
void mapReferences(Attachments& attachments, const std::function<Id(Id)>& mapping);

/// Maps each path that is not blank. A Behaviour's parameter counts as one if it ends as a file's name does.
void mapAssetPaths(Attachment& attachment, const std::function<std::string(const std::string&)>& map);

/// What an Instance changes in one attachment of a prefab's Element. If the prefab has none with its key, it
/// adds one.
struct AttachmentOverride {
    std::string_view tag;
    bool isRemoved = false;
    Markup markup; ///< `markup.attributes` holds the key's own attribute, and those that differ.

    bool operator==(const AttachmentOverride&) const = default;

    /// One that changes nothing in `attachment`.
    static AttachmentOverride of(const Attachment& attachment);

    void applyTo(Attachments& attachments) const;
    /// Changes the values that it gives, as `change` would change them in an attachment.
    void mapValues(const std::function<void(Attachment&)>& change);
};

const Table<AttachmentOverride>& tableOf(const AttachmentOverride& given);
std::string keyOf(const AttachmentOverride& given);

} // namespace orb
