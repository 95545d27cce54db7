#pragma once

#include "editor/core/inspect/row.h"
#include "editor/ui/shell.h"

#include <QWidget>

class QHBoxLayout;

namespace orb {

/// How an editor reaches the document.
class RowHost {
public:
    virtual ~RowHost() = default;

    virtual const Shell& shell() const = 0;

    /// Shows a change in place of the last one, until `finish`.
    virtual void preview(const std::string& key, const Revision& revision) = 0;
    virtual void finish(bool isKept) = 0;

    /// Runs something on a row as it is now, as one undo step.
    virtual void perform(const std::string& key, const std::string& label,
                         const std::function<void(Transaction&, const Row&)>& operation) = 0;
};

/// The control for one kind of value.
class RowEditor : public QWidget {
public:
    RowEditor(RowHost& host, const Row& row);

    void display(const Row& row);

protected:
    /// Shows `row()`.
    virtual void refresh() = 0;

    const Row& row() const { return row_; }

    bool isMixed() const { return row_.mixed.any(); }

    RowHost& host() const { return host_; }

    Workspace& workspace() const { return host_.shell().workspace; }

    void add(QWidget* part, int stretch = 1);

    void revise(const Revision& revision);
    void set(const Value& value);

    /// Sets the value that this text spells, or says why it spells none.
    void setFromText(const QString& text);

private:
    RowHost& host_;
    Row row_;
};

RowEditor* makeEditor(RowHost& host, const Row& row);

RowEditor* makeNumbersEditor(RowHost& host, const Row& row);
RowEditor* makeColorEditor(RowHost& host, const Row& row);
RowEditor* makeImageEditor(RowHost& host, const Row& row);
RowEditor* makeLayersEditor(RowHost& host, const Row& row);

} // namespace orb
