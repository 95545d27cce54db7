#include "engine/xml/root_change.h"

#include "engine/model/values/text.h"
#include "engine/xml/source.h"

#include <sstream>
#include <utility>

namespace orb {

void removeChildren(pugi::xml_node parent, const std::function<bool(pugi::xml_node)>& isUnwanted) {
    for (pugi::xml_node next = parent.first_child(); next;) {
        if (const pugi::xml_node child = std::exchange(next, next.next_sibling()); isUnwanted(child)) {
            parent.remove_child(child);
        }
    }
}

std::string withRootChanged(std::string_view bytes, const std::function<void(pugi::xml_node)>& change) {
    const XmlSource source(bytes);
    pugi::xml_document document;
    for (const pugi::xml_node node : source.root().parent().children()) {
        if (node.type() == pugi::node_element || node.type() == pugi::node_comment) {
            document.append_copy(node);
        }
    }
    removeChildren(document.document_element(), [](pugi::xml_node child) {
        return child.type() == pugi::node_pcdata && trimmed(child.value()).empty();
    });
    change(document.document_element());
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
}

} // namespace orb
