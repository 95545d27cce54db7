#pragma once

#include "engine/check/asset_checker.h"
#include "engine/model/world/input.h"

namespace orb {

/// Finds what is wrong with Behaviours, Wires, Clips, Emitters and Sounds, without running them.
class AttachmentChecker {
public:
    AttachmentChecker(const World& world, const Assets& assets, AssetChecker& files);

    /// `report` is that of the Element.
    void check(const Report& report, const Element& element);

private:
    void check(const Report& report, const Element& holder, const Behaviour& behaviour);
    void check(const Report& report, const Element& holder, const Wire& wire);
    void check(const Report& report, const Element& holder, const Clip& clip);

    template <class Other>
    void check(const Report& /*report*/, const Element& /*holder*/, const Other& /*other*/) {}

    void checkValue(const Report& report, const PropertyInfo& property, const Value& value);
    void checkTrigger(const Report& report, const Element& holder, const Wire& wire) const;
    void checkAction(const Report& report, const Element& target, const Wire& wire) const;

    const World& world_;
    AssetChecker& files_;
    std::shared_ptr<const BehaviourTypes> types_;
    InputActions actions_;
    std::set<std::string> toldTypes_; ///< The Behaviours whose own fault has been reported.
};

} // namespace orb
