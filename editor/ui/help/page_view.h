#pragma once

#include "editor/ui/help/manual.h"

#include <QTextBrowser>

namespace orb {

/// Shows one page of the manual, in the theme's colours, with its pictures fitted to the width.
class PageView : public QTextBrowser {
public:
    /// `follow` gets each link into the manual that is clicked. A link to the web opens in the browser.
    explicit PageView(const std::function<void(const QString& link)>& follow);

    void display(const HelpTopic& topic);

    const HelpTopic& topic() const { return topic_; }

    /// For a narrow dock: headings are smaller, and pictures are left out.
    bool isCompact = false;

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;

private:
    void load(const ManualPage& page);
    QTextBlock headingAt(const QString& anchor) const;
    /// Returns the first match after `start`, which is null if there is none.
    QTextCursor markWords(const QTextBlock& start);

    HelpTopic topic_;
    const ManualPage* page_ = nullptr;
    bool isDark_ = false; ///< The theme in which the page was laid out.
};

} // namespace orb
