#include "editor/core/operations/replace.h"

namespace orb {

void replaceWorld(Transaction& edit, const World& wanted) {
    edit.waiveAllRules();
    Ids gone;
    for (const ElementPtr& element : edit.world().elements()) {
        if (!wanted.contains(element->id)) {
            gone.push_back(element->id);
        }
    }
    for (const Id id : gone) {
        edit.erase(id);
    }
    for (const ElementPtr& element : wanted.elements()) {
        if (const Element* present = edit.world().find(element->id);
            present == nullptr || *present != *element) {
            edit.put(*element);
        }
    }
    edit.settings() = wanted.settings;
}

} // namespace orb
