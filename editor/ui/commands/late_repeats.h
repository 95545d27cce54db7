#pragma once

class QObject;

namespace orb {

/// For as long as `owner` lives, drops the repeats of a held key that the editor has fallen behind with.
/// Else a slow command would go on long after its key is let go.
void dropLateRepeats(QObject& owner);

} // namespace orb
