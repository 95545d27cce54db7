#pragma once

#include <QPushButton>

namespace orb {

/// A button that looks like a field, and shortens its text to fit.
class FieldButton : public QPushButton {
public:
    explicit FieldButton(Qt::TextElideMode elision);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode elision_;
};

} // namespace orb
