creatures: {about: [vampire, monster]}
