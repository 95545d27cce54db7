#pragma once

#include "engine/model/problem.h"

#include <pugixml.hpp>

namespace orb {

/// A parsed XML file that knows its lines. It refuses the malformed XML that pugixml lets through.
class XmlSource {
public:
    explicit XmlSource(std::string bytes);
    XmlSource(const XmlSource&) = delete;
    XmlSource& operator=(const XmlSource&) = delete;

    /// Why the file is not XML, if it is not.
    const std::optional<Problem>& problem() const { return problem_; }

    pugi::xml_node root() const { return document_.document_element(); }

    int lineOf(pugi::xml_node node) const;
    int lineOf(pugi::xml_attribute attribute) const;

private:
    int lineAt(std::ptrdiff_t offset) const;
    void refuse(int line, std::string_view reason);
    void checkTopLevel();
    void checkAttributes(pugi::xml_node element);
    void checkNode(pugi::xml_node node);

    std::string text_; ///< Parsed in place.
    std::vector<std::ptrdiff_t> lineStarts_{0};
    std::vector<std::string_view> names_; ///< Scratch space.
    pugi::xml_document document_;
    std::optional<Problem> problem_;
};

} // namespace orb
