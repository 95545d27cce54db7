#pragma once

#include "editor/ui/help/help_topic.h"

namespace orb {

/// Opens the manual at `topic`, in a window that stays open while one works.
void showHelp(QWidget& window, const HelpTopic& topic);

/// What F1 should open: a row that is pointed at or typed in, or else whatever is under the pointer. Unset
/// where nothing has a topic of its own.
std::optional<HelpTopic> helpTopicInHand();

} // namespace orb
