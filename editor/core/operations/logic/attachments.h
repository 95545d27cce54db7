#pragma once

#include "editor/core/document/transaction.h"

/// Adding, changing and removing Behaviours, Clips, Emitters and Sounds.
namespace orb {

/// Refuses if the Element has no attachment with that key.
void modifyAttachment(Transaction& edit, Id element, const std::string& key,
                      const std::function<void(Attachment&)>& change);
void removeAttachment(Transaction& edit, Id element, const std::string& key);

/// Gives one parameter a value. Its default is left out of the Behaviour.
void setParameter(Transaction& edit, Id element, const std::string& type, const PropertyInfo& parameter,
                  const Value& value);

/// Whether `addBehaviour` can find or make an Element of one of `kinds` for `element`.
bool canTakeBehaviour(const World& world, const Element& element, KindSet kinds);
/// Adds a Behaviour, and returns the Element that has it. If the Behaviour does not work on `element` itself,
/// that is its Shape or its Body, which is made if there is none.
Id addBehaviour(Transaction& edit, Id element, const std::string& type);
/// Has the camera follow a Body that the player steers, unless it follows something already.
void followIfPlayer(Transaction& edit, Id element);

/// The first Sprite at or below `element`, or null.
const Element* firstSpriteOf(const World& world, const Element& element);
/// Adds a Clip of all the Sprite's cells, under the next of the names that a Character looks for.
void addClip(Transaction& edit, Id sprite);
/// These two change the Name if the Element has that one already.
void addEmitter(Transaction& edit, Id element, Emitter emitter);
void addSound(Transaction& edit, Id element, const std::string& file);

} // namespace orb
