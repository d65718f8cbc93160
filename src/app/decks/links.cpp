#include "app/decks/links.hpp"

#include <utility>

#include "game/wording.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// FNV-1a. It is part of stored origins, so it must never change.
std::string fingerprint(std::string_view bytes) {
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    return std::to_string(hash);
}

std::string nameOf(const DeckLink& link) {
    return link.packed.empty() ? typedLine(link.file.substr(0, 200)) : "the deck in this link";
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
    const std::string origin = store_.latestOrigin(originPrefix(link));
    if (origin.empty())
        return fetchAndAdd(link, otherwise);
    const auto openCopy = [=, this](const DeckHandle& deck) {
        open(deck);
        if (link.packed.empty())
            offerNewVersion(link);
    };
    store_.loadCopy(origin, openCopy, [=, this] { fetchAndAdd(link, otherwise); });
}

void Links::fetchAndAdd(const DeckLink& link, const std::function<void()>& otherwise) {
    host_.fetchLink(link, maxFileBytes, [=, this, opening = open_.opening()](Fetched fetched) {
        const std::string origin = originOf(link, fetched.bytes);
        // If another deck has been opened meanwhile, this one only joins the list.
        const bool opens = open_.opening() == opening;
        if (fetched.status != Fetched::Status::Ok)
            notices_.show(refusalOf(nameOf(link), {0, causeOf(fetched.status)}));
        else if (opens || !store_.copyOf(origin))
            importer_.add({nameOf(link), std::move(fetched.bytes), link.file, {}, origin, opens});
        if (!open_.deck())
            otherwise();
    });
}

// The player may have taught their copy, so a teacher's correction never replaces it.
void Links::offerNewVersion(const DeckLink& link) {
    host_.fetchLink(link, maxFileBytes, [this, link](const Fetched& fetched) {
        if (fetched.status == Fetched::Status::Ok && !store_.copyOf(originOf(link, fetched.bytes)))
            notices_.show(
                {Topic::Import, Notice::Kind::Info,
                 filledIn("$1 has changed since your copy of it was made.", {nameOf(link)}),
                 "Add the new version", [this, link] { fetchAndAdd(link, [] {}); }});
    });
}

} // namespace twenty
