#pragma once

#include "editor/ui/widgets/text_field.h"

#include <optional>
#include <variant>

namespace orb {

/// A number with its unit. It takes sums, and is scrubbed by dragging across it.
class NumberField : public TextField {
    Q_OBJECT

public:
    /// `step` is what one pixel of a drag, or one press of Up, adds.
    NumberField(QString unit, double step);

    void displayNumber(double number);
    /// In place of a number. A field that is too narrow for the word shows a dash.
    void displayWord(const QString& word);
    /// For a number that is no part of a document: has typing and scrubbing set it.
    void bind(const std::function<double()>& value, const std::function<void(double)>& set);

signals:
    void numberEntered(double number);
    /// Its text was deleted, and nothing typed.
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
    /// Shows as many decimals as there is room for, and all of them while it has the keyboard.
    void fit();
    double stepWith(Qt::KeyboardModifiers modifiers) const;
    void endScrub(bool isKept);

    QString unit_;
    double step_;
    std::variant<QString, double> content_;
    std::optional<double> heldAt_; ///< The pointer's X, while a press may be a scrub.
    std::optional<double> amount_;
};

} // namespace orb
