#include "editor/core/operations/elements/replace.h"

#include "engine/base/progress.h"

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
    ProgressScope progress(1, wanted.size());
    for (const ElementPtr& element : wanted.elements()) {
        progress.next();
        if (const Element* present = edit.world().find(element->id);
            present == nullptr || *present != *element) {
            edit.put(*element);
        }
    }
    edit.settings() = wanted.settings;
}

} // namespace orb
