#pragma once

#include "engine/model/world/problem.h"

#include <pugixml.hpp>

namespace orb {

/// A parsed XML file that knows its lines. It refuses the malformed XML that pugixml lets through.
class XmlSource {
public:
    explicit XmlSource(std::string_view bytes);
    XmlSource(const XmlSource&) = delete;
    XmlSource& operator=(const XmlSource&) = delete;

    /// The reason why the file is not well-formed XML, if any.
    const std::optional<Problem>& problem() const { return problem_; }

    pugi::xml_node root() const { return document_.document_element(); }

    std::size_t lineCount() const { return lineStarts_.size(); }

    int lineOf(pugi::xml_node node) const;
    int lineOf(pugi::xml_attribute attribute) const;

private:
    std::ptrdiff_t offsetOf(const char* parsed) const;
    int lineAt(std::ptrdiff_t offset) const;
    void refuse(int line, std::string_view reason);
    void checkTopLevel();
    void checkText(const char* text);
    void checkAttributes(pugi::xml_node element);
    void checkNode(pugi::xml_node node);

    std::vector<std::ptrdiff_t> lineStarts_; ///< Offsets into the UTF-8 that pugixml has parsed.
    std::vector<std::string_view> names_;    ///< Scratch space.
    pugi::xml_document document_;
    const char* parsedText_ = nullptr; ///< The start of the UTF-8 that pugixml has parsed.
    std::optional<Problem> problem_;
};

} // namespace orb
