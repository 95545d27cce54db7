#pragma once

#include "engine/script/message.h"

#include <QObject>

#include <deque>
#include <vector>

namespace orb {

/// The latest that scripts have said. A new run clears it.
class ConsoleLog : public QObject {
    Q_OBJECT

public:
    const std::deque<Message>& messages() const { return messages_; }

    void add(std::vector<Message> messages);
    void clear();

signals:
    void changed();
    void scriptFailed();

private:
    std::deque<Message> messages_;
};

} // namespace orb
