#pragma once

#include <QWidget>

#include <functional>

class QAction;
class QLabel;
class QLineEdit;
class QsciScintilla;

namespace orb {

/// A bar for incremental find and replace.
class FindBar : public QWidget {
public:
    /// `editor` returns the editor to search, or null.
    explicit FindBar(std::function<QsciScintilla*()> editor);

    void open();

    /// Closes the bar, and gives the keyboard back to the editor.
    void dismiss();

private:
    enum class From { Here, Next, Previous };

    QAction* addButton(const QString& text, const QString& key, const std::function<void()>& run);
    Qt::CaseSensitivity sensitivity() const;
    void find(From from);
    void replaceOne();
    void replaceAll();

    std::function<QsciScintilla*()> editor_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    QLabel* count_;
    QAction* matchesCase_ = nullptr;
};

} // namespace orb
