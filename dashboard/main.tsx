import "@/components/without-eval";
import { RouterProvider } from "react-router/dom";
import { mount } from "@/components/mount";
import { router } from "./router";
import "./admin.css";

// The service worker names the screen of a notification that was tapped. Plain HTTP has no worker.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.addEventListener(
    "message",
    ({ data }) => void router.navigate(String(data)),
  );
}

mount(<RouterProvider router={router} />);
