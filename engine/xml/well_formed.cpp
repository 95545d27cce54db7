#include "engine/xml/well_formed.h"

#include "engine/xml/source.h"

namespace orb {

std::optional<Problem> findMalformedXml(std::string_view bytes) {
    return XmlSource(bytes).problem();
}

} // namespace orb
