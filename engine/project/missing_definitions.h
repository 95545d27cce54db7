#pragma once

#include "engine/project/registry.h"
#include "engine/xml/project_file.h"

namespace orb {

/// Gathers the shaders, fonts, Classes and input actions that one project defines and another needs. These
/// are found by name, so a name that the other project knows already keeps its meaning there.
class MissingDefinitions {
public:
    /// `bring` copies a file that a definition names, and returns its path in the other project.
    MissingDefinitions(const Assets& from, const Assets& to, PathMap bring);

    /// Notes whatever `name` stands for in the first project, if anything.
    void need(const std::string& name);
    /// Notes what the Element's values may name, but not what its code names.
    void needAllOf(const Element& element);

    /// Writes what was noted into the other project's registries and project file.
    Result<> add() const;

private:
    struct Definitions {
        explicit Definitions(const Assets& assets);

        Registry registry;
        Classes classes;
        InputActions actions;
    };

    template <class Record>
    Record withFileBrought(const Registered<Record>& entry, const fs::path& registry);
    ElementClass withFilesBrought(ElementClass type);

    Assets from_;
    Assets to_;
    PathMap bring_;
    Definitions offered_;
    Definitions present_;
    std::set<std::string> seen_;
    std::vector<ShaderRecord> shaders_;
    std::vector<FontRecord> fonts_;
    Classes classes_;
    InputActions actions_;
};

} // namespace orb
