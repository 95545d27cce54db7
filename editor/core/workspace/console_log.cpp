#include "editor/core/workspace/console_log.h"

namespace orb {

void ConsoleLog::clear() {
    messages_.clear();
    emit changed();
}

void ConsoleLog::add(std::vector<Message> messages) {
    constexpr std::size_t mostLines = 2000;
    constexpr std::size_t longestLine = 2000;
    const bool hasFailed = std::ranges::any_of(messages, &Message::isError);
    for (Message& message : messages) {
        message.text = message.text.substr(0, longestLine);
        messages_.push_back(std::move(message));
        if (messages_.size() > mostLines) {
            messages_.pop_front();
        }
    }
    if (!messages.empty()) {
        emit changed();
    }
    if (hasFailed) {
        emit scriptFailed();
    }
}

} // namespace orb
