#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace orb {

/// A line of news with buttons, which lies over the foot of the canvas and takes no keys. It starts hidden.
class Banner : public QWidget {
public:
    explicit Banner(QWidget& canvas);

    QPushButton* addButton(const QString& text, const std::function<void()>& run);
    /// Under the text.
    void addDetail(QWidget* detail);
    void say(const std::string& text);

private:
    QLabel* text_;
};

} // namespace orb
