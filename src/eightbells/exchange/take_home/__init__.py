"""What is printed or shared after a game night. Each is made from one seat's views."""
