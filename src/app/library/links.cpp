// The members of Arrivals that follow a link.
#include <utility>

#include "app/library/arrivals.hpp"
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

Arrivals::Parcel parcelOf(const DeckLink& link, std::string bytes) {
    std::string origin = originPrefix(link) + fingerprint(bytes);
    return {nameOf(link), std::move(bytes), link.file, {}, std::move(origin)};
}

} // namespace

void Arrivals::followLink(const std::function<void()>& otherwise) {
    const DeckLink link = host_.link();
    if (link.file.empty() && link.packed.empty())
        return otherwise();
    const std::string origin = shelf_.latestOrigin(originPrefix(link));
    const auto openCopy = [=, this, open = desk_.opener(Desk::Reason::Resumed)](DeckHandle deck) {
        open(std::move(deck));
        if (link.packed.empty())
            offerNewVersion(link);
    };
    if (origin.empty())
        addFromLink(link, otherwise);
    else
        loadCopy(origin, openCopy, [=, this] { addFromLink(link, otherwise); });
}

void Arrivals::addFromLink(const DeckLink& link, const std::function<void()>& otherwise) {
    host_.fetchLink(link, maxFileBytes, [=, this, opening = desk_.opening()](Fetched fetched) {
        Parcel parcel = parcelOf(link, std::move(fetched.bytes));
        // If another deck has been opened meanwhile, this one only joins the list.
        const bool overtaken = desk_.opening() != opening;
        if (overtaken && shelf_.copyOf(parcel.origin))
            return;
        const Desk::Opener leaveShut = [](const DeckHandle&) {};
        if (fetched.status != Fetched::Status::Ok)
            refuse(parcel, {0, causeOf(fetched.status)});
        else if (readAndOpen(std::move(parcel), {}, overtaken ? leaveShut : Desk::Opener()))
            return;
        otherwise();
    });
}

// The player may have taught their copy, so a teacher's correction never replaces it.
void Arrivals::offerNewVersion(const DeckLink& link) {
    host_.fetchLink(link, maxFileBytes, [this, link](Fetched fetched) {
        if (fetched.status != Fetched::Status::Ok ||
            shelf_.copyOf(parcelOf(link, std::move(fetched.bytes)).origin))
            return;
        notices_.show(Topic::Arrival,
                      {.text = nameOf(link) + " has changed since your copy of it was made.",
                       .actionName = "Add the new version",
                       .action = [this, link] { addFromLink(link, [] {}); }});
    });
}

} // namespace twenty
