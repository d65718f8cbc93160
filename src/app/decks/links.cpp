#include "app/decks/links.hpp"

#include <utility>

#include "app/long_reading.hpp"
#include "knowledge/fnv.hpp"
#include "knowledge/limits.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// It is part of stored origins, so it must never change.
std::string fingerprint(std::string_view bytes) {
    return std::to_string(fnv64(bytes));
}

// These are the only characters that a link's file has escaped.
std::string fileNameOf(const DeckLink& link) {
    std::string name = link.file;
    for (const auto& [escape, letter] : {std::pair{"%23", "#"}, {"%3F", "?"}, {"%25", "%"}})
        for (auto at = name.find(escape); at != std::string::npos; at = name.find(escape, at + 1))
            name.replace(at, 3, letter);
    return name;
}

// Needs a link with other files.
DeckLink nextReading(DeckLink link) {
    link.file = link.otherFiles.front();
    link.otherFiles.erase(link.otherFiles.begin());
    return link;
}

std::string nameOf(const DeckLink& link) {
    return link.packed.empty() ? typedLine(fileNameOf(link).substr(0, 200))
                               : "the deck in this link";
}

const char* causeOf(Fetched::Status status) {
    switch (status) {
    case Fetched::Status::Missing:
        return "there is no such file on this site";
    case Fetched::Status::OtherSite:
        return "a link can only open a file on this site; fetch the file and upload it instead";
    case Fetched::Status::TooLarge:
        return "it is larger than the limit of 128 MB";
    case Fetched::Status::Damaged:
        return "the link is damaged or cut short; ask for it again";
    case Fetched::Status::Refused:
        return "this site doesn't allow it to be read; tell whoever gave you the link";
    case Fetched::Status::ServerFault:
        return "this site's server has a fault; try again later";
    case Fetched::Status::Stalled:
        return "its download stopped part of the way; reload to try again";
    default:
        return "it couldn't be fetched; check your connection and try again";
    }
}

// How the origin of a link's deck starts. It goes on with a fingerprint of the deck's bytes.
std::string originPrefix(const DeckLink& link) {
    return (link.packed.empty() ? "file-" + fingerprint(link.file)
                                : "link-" + fingerprint(link.packed)) +
           "-";
}

std::string originOf(const DeckLink& link, std::string_view bytes) {
    return originPrefix(link) + fingerprint(bytes);
}

} // namespace

void Links::follow(const std::function<void()>& otherwise) {
    const DeckLink link = host_.link();
    if (link.file.empty() && link.packed.empty())
        return otherwise();
    const OnDeck open = open_.opener(OpenDeck::Reason::Resumed);
    DeckLink copied = link;
    while (store_.latestOrigin(originPrefix(copied)).empty() && !copied.otherFiles.empty())
        copied = nextReading(copied);
    const std::string origin = store_.latestOrigin(originPrefix(copied));
    if (origin.empty())
        return fetchAndAdd(link, otherwise, open_.opening());
    const auto openCopy = [=, this](const DeckHandle& deck) {
        open(deck);
        importer_.abandonWaitingFiles();
        keepAddress(link, origin);
        if (link.packed.empty())
            offerNewVersion(copied);
    };
    store_.loadCopy(origin, openCopy, [=, this] { fetchAndAdd(link, otherwise, open_.opening()); });
}

void Links::fetchAndAdd(const DeckLink& link, const std::function<void()>& otherwise,
                        std::uint64_t opening) {
    host_.fetchLink(link, maxFileBytes, [=, this](Fetched fetched) {
        // Some servers refuse a file that they lack.
        const bool isAbsent = fetched.status == Fetched::Status::Missing ||
                              fetched.status == Fetched::Status::Refused;
        if (isAbsent && !link.otherFiles.empty())
            return fetchAndAdd(nextReading(link), otherwise, opening);
        const std::size_t size = fetched.bytes.size();
        auto read = [=, this, fetched = std::move(fetched)]() mutable {
            // If another deck has been opened meanwhile, this one only joins the list.
            add(link, std::move(fetched), open_.opening() == opening);
            if (!open_.deck())
                otherwise();
        };
        readWithNotice(host_, notices_, nameOf(link), size, std::move(read));
    });
}

void Links::add(const DeckLink& link, Fetched fetched, bool opens) {
    const std::string origin = originOf(link, fetched.bytes);
    if (opens)
        importer_.beginReport();
    if (fetched.status != Fetched::Status::Ok)
        return importer_.refuse(nameOf(link), causeOf(fetched.status));
    keepAddress(link, origin);
    if (opens || !store_.copyOf(origin))
        importer_.receive(
            {nameOf(link), std::move(fetched.bytes), fileNameOf(link), {}, origin, opens});
}

// For Share. An origin holds only a fingerprint of it.
void Links::keepAddress(const DeckLink& link, const std::string& origin) {
    if (!link.address.empty())
        host_.commit({.written = {{addressKey(origin), link.address}}, .durable = false},
                     [](Outcome) {});
}

// The player may have taught their copy, so a teacher's correction never replaces it.
void Links::offerNewVersion(const DeckLink& link) {
    host_.fetchLink(link, maxFileBytes, [this, link](const Fetched& fetched) {
        if (fetched.status == Fetched::Status::Ok && !store_.copyOf(originOf(link, fetched.bytes)))
            notices_.show(
                {Topic::Import, Notice::Kind::Info,
                 filledIn("$1 has changed since your copy of it was made.", {nameOf(link)}),
                 "Add the new version",
                 [this, link] { fetchAndAdd(link, [] {}, open_.opening()); }});
    });
}

} // namespace twenty
