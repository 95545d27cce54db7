#pragma once

#include <QWidget>

namespace orb {

/// A small window that closes at a click elsewhere or at Esc, and then deletes itself.
class Popup : public QWidget {
    Q_OBJECT

public:
    explicit Popup(QWidget* parent);

    /// Shows the popup under `anchor`, or above it if the screen has no room below.
    void showAt(const QWidget& anchor);

signals:
    /// `isKept` is false after Esc.
    void finished(bool isKept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool isKept_ = true;
};

} // namespace orb
