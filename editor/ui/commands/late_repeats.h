#pragma once

class QObject;

namespace orb {

/// For as long as `owner` lives, drops the repeats of a held key that the editor has fallen behind with. This
/// keeps a slow command from repeating long after its key is released.
void dropLateRepeats(QObject& owner);

} // namespace orb
