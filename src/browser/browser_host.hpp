// Host for the page: each member is one of the services in shell/storage.
#pragma once

#include "app/host.hpp"

namespace twenty {

class BrowserHost : public Host {
public:
    void read(const std::vector<KeyRange>& ranges, OnRecords done) override;
    void commit(Transaction transaction, std::function<void(Outcome)> done) override;
    void watchStorage(std::function<void()> changed) override;
    void storageIsKept(bool ask, std::function<void(bool)> done) override;
    std::string tabNote() override;
    void setTabNote(const std::string& note) override;

    void saveFile(const std::string& name, const std::string& mediaType,
                  std::string bytes) override;
    void copyText(const std::string& text, std::function<void(bool)> done) override;
    void expectTextToCopy() override;
    void fetchShipped(const std::string& name, OnFetched done) override;

    DeckLink link() override;
    void watchLink(std::function<void()> changed) override;
    void clearLink() override;
    void fetchLink(const DeckLink& link, std::size_t limit, OnFetched done) override;
    void makeLink(std::string bytes, std::function<void(std::string)> done) override;
    std::string qrCode(const std::string& text) override;
    void print(const std::string& title, const std::string& style,
               const std::string& body) override;

    std::string gameAddress() override;
    Invitation invitation() override;
    void share(const std::string& text, std::function<void(Shared)> done) override;

    std::uint64_t now() override;
    int minutesAheadOfUtc() override;
    void after(int milliseconds, std::function<void()> done) override;
    void beforeLongWork(std::function<void()> work) override;
    std::string uniqueName() override;
};

} // namespace twenty
