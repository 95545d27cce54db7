#pragma once

#include "editor/ui/widgets/text_field.h"

#include <optional>
#include <variant>

namespace orb {

/// A field for a number with its unit. The field accepts arithmetic, and is scrubbed by dragging across it.
class NumberField : public TextField {
    Q_OBJECT

public:
    /// `step` is what one pixel of a drag, or one press of Up, adds.
    NumberField(QString unit, double step);

    void displayNumber(double number);
    /// Shows `word` in place of a number. A field that is too narrow for the word shows a dash.
    void displayWord(const QString& word);
    /// Makes typing and scrubbing call `set`. Use for a number that is not part of a document.
    void bind(const std::function<double()>& value, const std::function<void(double)>& set);

signals:
    void numberEntered(double number);
    /// The user entered a change, such as *2 or +10. Without a listener, +10 is a number.
    void changeEntered(const std::function<double(double)>& change);
    /// The user entered an empty text.
    void cleared();
    void refused(const std::string& reason);

    /// `amount` counts from where the scrub began.
    void scrubbed(double amount);
    void scrubEnded(bool isKept);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Shows as many decimals as there is room for, or all decimals while the field has the focus. A
    /// long unit gives way to a number that needs its room.
    void fit();
    void setShowsUnit(bool showsUnit);
    double stepWith(Qt::KeyboardModifiers modifiers) const;
    void endScrub(bool isKept);

    QString unit_;
    double step_;
    std::variant<QString, double> content_;
    std::optional<double> heldAt_; ///< The pointer's X, while a press may be a scrub.
    std::optional<double> amount_;
};

} // namespace orb
