say: {item: book, items: books}
categories:
  Horror: [spooky]
