#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace orb {

/// A message with buttons that lies over the bottom of the canvas. A Banner starts hidden and takes no keys.
class Banner : public QWidget {
public:
    explicit Banner(QWidget& canvas);

    QPushButton* addButton(const QString& text, const std::function<void()>& run);
    /// Adds `detail` under the text.
    void addDetail(QWidget* detail);
    void say(const std::string& text);

    /// Returns the part of `canvas` that its Banners leave free.
    static QRect roomAbove(const QWidget& canvas);

private:
    QLabel* text_;
};

} // namespace orb
