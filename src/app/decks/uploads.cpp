#include "app/decks/uploads.hpp"

#include <utility>

#include "app/long_reading.hpp"
#include "knowledge/limits.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

void Uploads::add(const std::vector<ChosenFile>& files) {
    const bool wasIdle = files_.empty();
    files_.insert(files_.end(), files.begin(), files.end());
    if (!wasIdle || files.empty())
        return;
    importer_.beginReport();
    readNext();
}

void Uploads::readNext() {
    for (; !files_.empty() && files_.front().size > maxFileBytes; files_.pop_front())
        importer_.refuse(
            typedLine(files_.front().name),
            filledIn("it is over the limit of $1 MB", {std::to_string(maxFileBytes >> 20)}));
    if (!files_.empty())
        files_.front().read([this](std::optional<std::string> bytes) { onRead(std::move(bytes)); });
}

void Uploads::onRead(std::optional<std::string> bytes) {
    const std::string name = typedLine(files_.front().name);
    const std::size_t size = bytes ? bytes->size() : 0;
    readWithNotice(host_, notices_, name, size, [this, name, bytes = std::move(bytes)]() mutable {
        if (bytes)
            importer_.receive({name, std::move(*bytes), files_.front().name});
        else
            importer_.refuse(name, "it could not be read. If it is a folder, choose a file in it");
        files_.pop_front();
        readNext();
    });
}

} // namespace twenty
