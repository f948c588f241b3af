### A night's names, read from a table or a file, and searched.

names-file = Choose a file
names-clear = Clear the box
names-private = Contact details are hidden, and never kept.
names-columns = Which columns hold the names?
names-column = Column { $number }
names-nameless =
    { $rows ->
        [one] One entry has no name, and is left out.
       *[other] { $rows } entries have no name, and are left out.
    }
names-no-name = Give a name. Email addresses and phone numbers are never kept.
names-none-found = There are no names in that.
names-garbled = “{ $name }” has lost a letter. Mend it here, or save the file as “CSV UTF-8” and choose it again.
names-not-text = That file cannot be read as a list. Save it as “CSV UTF-8”, or copy its cells and paste them here.
names-nobody-found = Nobody here is called “{ $name }”.

names-no-reader = Reading a file needs a download that did not arrive. Try again, or paste its cells here.
