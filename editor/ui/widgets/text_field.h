#pragma once

#include <QLineEdit>

namespace orb {

/// A line of text that is delivered on Enter or on leaving it, and only if it was changed.
/// Esc puts the old text back. Enter and Esc hand the keys back to the window's central widget.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();

    /// Sets the shown text, without disturbing what is being typed.
    void display(const QString& text, const QString& placeholder = {});

    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void deliver();

private:
    QString shown_;
};

/// Gives the keyboard back to the canvas.
void returnFocusToCanvas(QWidget& widget);

} // namespace orb
