#include "console/command_line.hpp"

int main(int argumentCount, char** arguments) {
    return twenty::runCommandLine(argumentCount, arguments);
}
